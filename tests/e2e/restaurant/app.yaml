app: tables
locale: en_US
predicates:
  Restaurant:
    on: {id: restaurant_page}
    keep: [{id: booking_page}]
    variables:
      name: {type: text, read: {id: title}}
  Table:
    variables:
      date: {type: date, read: {id: date}}
      time: {type: time, read: {id: time}}
      available: {type: boolean, read: {id: status}, words: {true: Available, false: Full}}
  Outcome:
    variables:
      booked: {type: boolean}
actions:
  Reserve: {description: Book the table., tap: {id: reserve}, clears: [Outcome]}
