app: usedcars
locale: en_US
predicates:
  Car:
    description: The used car whose listing is open.
    variables:
      model: {type: text, description: 'The make and model, such as "Ford Focus".'}
      year: {type: number, description: The model year.}
      mileage: {type: number, description: The miles on the odometer.}
      transmission: {type: enum, values: [Automatic, Manual], description: The gearbox.}
      accidents: {type: number, description: The number of reported accidents.}
  Offer:
    description: The offer about to be sent to the dealer.
    variables:
      amount: {type: number, currency: USD, description: The amount offered.}
      financing: {type: boolean, description: Whether the buyer needs financing.}
  Drive:
    description: The test drive about to be booked.
    variables:
      date: {type: date, description: The day of the test drive.}
      time: {type: time, description: When the test drive starts.}
      place: {type: enum, values: [Dealership, Home], description: Where the test drive starts.}
  Receipt:
    description: The outcome of sending the offer or booking the test drive.
    variables:
      submitted: {type: boolean, description: Whether it reached the dealer.}
actions:
  MakeOffer:
    description: Send the offer on the car.
    requires: [Car.model, Offer.amount]
    clears: [Receipt]
  BookTestDrive:
    description: Book a test drive of the car.
    requires: [Car.model]
    clears: [Receipt]
