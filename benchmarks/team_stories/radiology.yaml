app: radiology
locale: en_US
predicates:
  Scan:
    description: The imaging appointment about to be booked.
    variables:
      exam: {type: enum, values: [X-ray, MRI, CT, Ultrasound], description: The kind of exam.}
      body_part: {type: text, description: 'What is scanned, such as "Ankle".'}
      center: {type: text, description: The imaging center.}
      date: {type: date, description: The day of the appointment.}
      time: {type: time, description: The time of the appointment.}
      contrast: {type: boolean, description: Whether contrast dye is used.}
      authorized: {type: boolean, description: Whether the insurer has authorized it.}
      cost: {type: number, currency: USD, description: The patient's out-of-pocket cost.}
  Release:
    description: The results about to be sent to a doctor.
    variables:
      doctor: {type: text, description: 'The doctor who receives them, such as "Dr. Gray".'}
      content: {type: enum, values: [Report only, Images only, Report and images], description: What is sent.}
      fee: {type: number, currency: USD, description: The fee for sending.}
  Result:
    description: The outcome of the booking or release.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookScan:
    description: Book the imaging appointment.
    requires: [Scan.exam]
    clears: [Result]
  SendResults:
    description: Send results to a doctor.
    requires: [Release.doctor]
    clears: [Result]
