app: vaccineclinic
locale: en_US
predicates:
  Shot:
    description: The vaccination appointment about to be made.
    variables:
      vaccine: {type: enum, values: [Flu, Tetanus, Shingles, Yellow fever], description: The vaccine.}
      patient: {type: text, description: The patient's name.}
      site: {type: text, description: The clinic location.}
      date: {type: date, description: The day of the appointment.}
      time: {type: time, description: The time of the appointment.}
      cost: {type: number, currency: USD, description: The out-of-pocket cost.}
  Share:
    description: The vaccination record about to be shared.
    variables:
      recipient: {type: text, description: Who receives the record.}
      format: {type: enum, values: [PDF, QR code], description: The form it is shared in.}
      full_history: {type: boolean, description: Whether every past vaccination is included.}
      expires_days: {type: number, description: Days until the link expires.}
  Result:
    description: The outcome of the appointment or sharing.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  MakeAppointment:
    description: Make the appointment.
    requires: [Shot.vaccine]
    clears: [Result]
  ShareRecord:
    description: Share the vaccination record.
    requires: [Share.recipient]
    clears: [Result]
