app: funeral
locale: en_US
predicates:
  Arrangement:
    description: The funeral service about to be booked.
    variables:
      deceased: {type: text, description: The name of the person who died.}
      kind: {type: enum, values: [Burial, Cremation, Memorial], description: The kind of service.}
      chapel: {type: text, description: 'The chapel, such as "West Hall".'}
      date: {type: date, description: The day of the service.}
      time: {type: time, description: When the service begins.}
      guests: {type: number, description: The number of guests expected.}
      livestream: {type: boolean, description: Whether the service is streamed online.}
      casket_price: {type: number, currency: USD, description: The price of the casket.}
      total: {type: number, currency: USD, description: The total cost of the service.}
  Obituary:
    description: The obituary about to be published.
    variables:
      newspaper: {type: text, description: The newspaper that prints it.}
      words: {type: number, description: Its length in words.}
      photo: {type: boolean, description: Whether it has a photo.}
      run_date: {type: date, description: The day it appears.}
      fee: {type: number, currency: USD, description: The newspaper's fee.}
      family_approved: {type: boolean, description: Whether the family has approved the text.}
  Status:
    description: The outcome of the booking or the publication.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  BookService:
    description: Book the funeral service.
    clears: [Status]
  PublishObituary:
    description: Send the obituary to the newspaper.
    clears: [Status]
