app: bills
locale: en_US
predicates:
  Payment:
    description: The bill payment about to be made.
    variables:
      biller: {type: text, description: 'The company being paid, such as "Acme Gas".'}
      amount: {type: number, currency: USD, description: The amount paid.}
      source: {type: enum, values: [Checking, Savings, Credit card], description: Where the money comes from.}
      pay_on: {type: date, description: The day the payment is sent.}
      fee: {type: number, currency: USD, description: The convenience fee.}
      memo: {type: text, description: A note for the biller.}
      email_receipt: {type: boolean, description: Whether a receipt is emailed.}
  Bill:
    description: The bill being viewed.
    variables:
      due: {type: date, description: The due date.}
      status: {type: enum, values: [Unpaid, Overdue, Paid], description: The state of the bill.}
  Autopay:
    description: An autopay rule in the list.
    key: [biller]
    variables:
      biller: {type: text, description: The company that it pays.}
  Outcome:
    description: The result of the payment.
    variables:
      result: {type: enum, values: [Scheduled, Declined], description: What happened.}
actions:
  PayBill:
    description: Pay the bill.
    requires: [Payment.biller]
    clears: [Outcome]
  DeleteAutopay:
    description: Delete an autopay rule.
    row: Autopay
