app: tenantportal
locale: en_US
predicates:
  Lease:
    description: The tenant's account as it is now.
    variables:
      balance_due: {type: number, currency: USD, description: What the tenant owes.}
      overdue: {type: boolean, description: Whether the rent is overdue.}
  RentPayment:
    description: The rent payment about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount paid.}
      method: {type: enum, values: [Checking, Debit card, Credit card], description: How it is paid.}
      fee: {type: number, currency: USD, description: The convenience fee.}
      autopay: {type: boolean, description: Whether autopay is turned on.}
  Repair:
    description: The maintenance request about to be filed.
    variables:
      category: {type: enum, values: [Plumbing, Electrical, Heating, Appliance], description: The kind of problem.}
      room: {type: text, description: 'Where the problem is, such as "Hallway".'}
      urgency: {type: enum, values: [Routine, Urgent, Emergency], description: How urgent it is.}
      visit_date: {type: date, description: The preferred day for the visit.}
      may_enter: {type: boolean, description: Whether staff may enter while the tenant is out.}
  Result:
    description: The outcome of the payment or request.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  PayRent:
    description: Make the rent payment.
    requires: [RentPayment.amount]
    clears: [Result]
  RequestRepair:
    description: File the maintenance request.
    requires: [Repair.category]
    clears: [Result]
