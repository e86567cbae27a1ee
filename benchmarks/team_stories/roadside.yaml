app: roadside
locale: en_US
predicates:
  Callout:
    description: The roadside assistance request about to be sent.
    variables:
      service: {type: enum, values: [Tow, Jump start, Tire change, Lockout, Fuel delivery], description: The help needed.}
      location: {type: text, description: Where the vehicle is.}
      destination: {type: text, description: Where the vehicle is towed to.}
      miles: {type: number, description: The towing distance in miles.}
      eta: {type: number, description: Minutes until the truck arrives.}
      flatbed: {type: boolean, description: Whether a flatbed truck is sent.}
      base_fee: {type: number, currency: USD, description: The flat fee for the call.}
      mileage_fee: {type: number, currency: USD, description: The extra charge for distance.}
  Membership:
    description: The driver's membership as it is now.
    variables:
      tier: {type: enum, values: [Classic, Plus, Elite], description: The membership tier.}
      calls_left: {type: number, description: Free calls remaining this year.}
      expires: {type: date, description: The day the membership expires.}
  Reimbursement:
    description: The reimbursement claim about to be filed for help bought elsewhere.
    variables:
      provider: {type: text, description: The company that was paid.}
      amount: {type: number, currency: USD, description: The amount claimed.}
      incident_date: {type: date, description: The day of the breakdown.}
      receipt: {type: boolean, description: Whether a receipt is attached.}
  Outcome:
    description: The outcome of the last request.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  RequestHelp:
    description: Send the request and dispatch a truck.
    requires: [Callout.service]
    clears: [Outcome]
  FileClaim:
    description: File the reimbursement claim.
    clears: [Outcome]
  Renew:
    description: Renew the membership for a year.
    clears: [Outcome]
