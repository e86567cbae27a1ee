app: shifts
predicates:
  OpenShift:
    description: The shift being claimed.
    variables:
      role: {type: enum, values: [Cashier, Barista, Stocker], description: The role.}
      store: {type: text, description: The store.}
      date: {type: date, description: The day of the shift.}
      start: {type: time, description: When it starts.}
      hours: {type: number, description: Its length in hours.}
      hourly_pay: {type: number, currency: USD, description: The pay per hour.}
      overtime: {type: boolean, description: Whether it counts as overtime.}
  MyShift:
    description: A shift in my schedule.
    key: [store]
    variables:
      store: {type: text, description: The store.}
      date: {type: date, description: Its day.}
  ClaimResult:
    description: The result of the claim.
    variables:
      status: {type: enum, values: [Confirmed, Waitlisted, Failed], description: The claim's status.}
actions:
  ClaimShift:
    description: Claim the shift.
    requires: [OpenShift.date]
    clears: [ClaimResult]
  DropShift:
    description: Drop a shift from my schedule.
    row: MyShift
