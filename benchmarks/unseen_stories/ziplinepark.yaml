app: ziplinepark
locale: en_US
predicates:
  Tour:
    description: The zip line tour about to be booked.
    variables:
      course: {type: enum, values: [Canopy, Canyon, Night flight], description: The course.}
      date: {type: date, description: The day of the tour.}
      departs: {type: time, description: When the tour leaves.}
      riders: {type: number, description: How many riders.}
      photos: {type: boolean, description: Whether the photo package is added.}
      total: {type: number, currency: USD, description: The total price.}
  Waiver:
    description: The waiver about to be signed.
    variables:
      rider: {type: text, description: The rider's full name.}
      age: {type: number, description: The rider's age in years.}
      weight_lb: {type: number, description: The rider's weight in pounds.}
      guardian: {type: boolean, description: Whether a guardian signs for the rider.}
  TourResult:
    description: The outcome of the booking.
    variables:
      booked: {type: boolean, description: Whether the tour was booked.}
  WaiverResult:
    description: The outcome of signing.
    variables:
      valid: {type: boolean, description: Whether the waiver was accepted as valid.}
actions:
  BookTour:
    description: Book and pay for the tour.
    requires: [Tour.course]
    clears: [TourResult]
  SignWaiver:
    description: Sign the waiver.
    requires: [Waiver.rider]
    clears: [WaiverResult]
