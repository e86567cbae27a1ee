app: dockslots
locale: en_US
predicates:
  Slot:
    description: The dock appointment about to be booked.
    variables:
      carrier: {type: text, description: The trucking company.}
      direction: {type: enum, values: [Inbound, Outbound], description: Whether goods arrive or leave.}
      door: {type: number, description: The dock door number.}
      date: {type: date, description: The day of the appointment.}
      time: {type: time, description: When the appointment starts.}
      pallets: {type: number, description: How many pallets are on the load.}
      refrigerated: {type: boolean, description: Whether the load is refrigerated.}
  Detention:
    description: The detention charge about to be approved.
    variables:
      carrier: {type: text, description: The trucking company that is charging.}
      waited: {type: duration, description: How long the driver waited.}
      amount: {type: number, currency: USD, description: The amount charged.}
  Appointment:
    description: A booked appointment on the dock schedule.
    key: [reference]
    variables:
      reference: {type: text, description: 'The appointment reference, such as "AP-100".'}
      arrived: {type: boolean, description: Whether the truck has arrived.}
  Confirmation:
    description: The outcome of the booking or approval.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  BookSlot:
    description: Book the dock appointment.
    clears: [Confirmation]
  ApproveDetention:
    description: Approve the detention charge.
    clears: [Confirmation]
  ReleaseSlot:
    description: Release a booked appointment.
    row: Appointment
