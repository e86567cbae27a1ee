app: library
locale: en_US
predicates:
  Hold:
    description: The hold about to be placed.
    variables:
      title: {type: text, description: The title of the book.}
      format: {type: enum, values: [Print, Ebook, Audiobook], description: The format.}
      branch: {type: text, description: The library branch for pickup.}
      queue: {type: number, description: How many people are waiting ahead.}
      expires: {type: date, description: The last day the hold is kept.}
      notify_sms: {type: boolean, description: Whether to send a text message when it is ready.}
  Loan:
    description: A borrowed item.
    key: [title]
    variables:
      title: {type: text, description: The title on loan.}
      due: {type: date, description: When it must be back.}
      renewals: {type: number, description: How many times it has been renewed.}
  Patron:
    variables:
      fines: {type: number, currency: USD, description: Unpaid fines.}
  HoldResult:
    variables:
      status: {type: enum, values: [Placed, Denied], description: The outcome of the hold.}
actions:
  PlaceHold: {description: Place a hold on a book., requires: [Hold.title], clears: [HoldResult]}
  Renew: {description: Renew or extend a loan., row: Loan}
  ReturnLoan: {description: Return a digital loan early., row: Loan}
