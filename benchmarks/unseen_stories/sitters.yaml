app: sitters
locale: en_US
predicates:
  Request:
    description: The babysitting request about to be sent.
    variables:
      sitter: {type: text, description: The name of the sitter.}
      date: {type: date, description: The day of the job.}
      start: {type: time, description: When the job starts.}
      hours: {type: number, description: How many hours the job lasts.}
      children: {type: number, description: How many children are looked after.}
      rate: {type: number, currency: USD, description: The sitter's hourly rate.}
      cpr: {type: boolean, description: Whether the sitter is CPR certified.}
  Payment:
    description: The payment about to be made for a finished job.
    variables:
      sitter: {type: text, description: The sitter being paid.}
      amount: {type: number, currency: USD, description: 'The pay, without the tip.'}
      tip: {type: number, currency: USD, description: The tip.}
      source: {type: enum, values: [Card, Wallet, Bank], description: Where the money comes from.}
  Result:
    description: The outcome of the request or the payment.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  RequestSitter:
    description: Send the babysitting request.
    clears: [Result]
  PaySitter:
    description: Pay the sitter.
    requires: [Payment.sitter]
    clears: [Result]
