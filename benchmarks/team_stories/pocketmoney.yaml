app: pocketmoney
locale: en_US
predicates:
  Wallet:
    description: The family wallet that money is paid from.
    variables:
      balance: {type: number, currency: USD, description: The money in the family wallet.}
  Allowance:
    description: The payment to a child about to be sent.
    variables:
      child: {type: text, description: 'The child''s first name, such as "Ava".'}
      amount: {type: number, currency: USD, description: How much the child gets.}
      pot: {type: enum, values: [Spend, Save, Give], description: The pot that the money goes into.}
      frequency: {type: enum, values: [Once, Weekly, Monthly], description: How often it is paid.}
      first_payment: {type: date, description: The day of the first payment.}
      notify: {type: boolean, description: Whether the child is notified.}
  Chore:
    description: A finished chore waiting for a parent's review.
    key: [name]
    variables:
      name: {type: text, description: The name of the chore.}
      reward: {type: number, currency: USD, description: What the chore pays.}
      photo: {type: boolean, description: Whether a photo is attached as proof.}
  PayResult:
    description: The outcome of the payment.
    variables:
      success: {type: boolean, description: Whether the payment went through.}
actions:
  PayAllowance:
    description: Send the money or set up the allowance.
    requires: [Allowance.child, Allowance.amount]
    clears: [PayResult]
  ApproveChore:
    description: Approve a finished chore.
    row: Chore
  RejectChore:
    description: Reject a chore and send it back.
    row: Chore
