app: rooms
locale: en_US
predicates:
  Listing:
    key: [inn]
    variables:
      inn: {type: text, description: Name of the inn}
  Stay:
    on: {id: form}
    variables:
      inn: {type: text, description: Name of the inn}
      check_in: {type: date}
      check_out: {type: date}
      guests: {type: number}
      cover: {type: boolean, description: Whether to add insurance}
actions:
  Book: {description: Book a room., on: {id: form}, requires: [Stay.check_in]}
  Cancel: {description: Cancel a room., requires: [Stay.check_in]}
