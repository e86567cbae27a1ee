app: vet
locale: en_US
predicates:
  Visit:
    description: The vet appointment being booked.
    variables:
      pet: {type: text, description: The pet's name.}
      vet: {type: text, description: The veterinarian.}
      reason: {type: enum, values: [Checkup, Vaccination, Dental], description: The reason for the visit.}
      date: {type: date, description: The day.}
      time: {type: time, description: The time.}
      deposit: {type: number, currency: USD, description: The deposit due now.}
      video: {type: boolean, description: Whether it is a video consultation.}
  Scheduled:
    description: A scheduled appointment.
    key: [pet]
    variables:
      pet: {type: text, description: The pet that it is for.}
      date: {type: date, description: Its day.}
  Result:
    description: The booking result.
    variables:
      booked: {type: boolean, description: Whether the appointment was booked.}
actions:
  BookVisit:
    description: Book the appointment.
    requires: [Visit.pet]
    clears: [Result]
  CancelVisit:
    description: Cancel a scheduled appointment.
    row: Scheduled
