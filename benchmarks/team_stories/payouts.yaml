app: payouts
locale: en_US
predicates:
  Earnings:
    description: The seller's earnings as they are now.
    variables:
      balance: {type: number, currency: USD, description: The balance available to withdraw.}
      verified: {type: boolean, description: Whether the seller's identity is verified.}
  Withdrawal:
    description: The withdrawal about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount withdrawn.}
      destination: {type: enum, values: [Bank account, Debit card, PayPal], description: Where the money goes.}
      speed: {type: enum, values: [Standard, Instant], description: How fast it is sent.}
      fee: {type: number, currency: USD, description: The fee for the withdrawal.}
      arrives: {type: date, description: The day the money arrives.}
  Schedule:
    description: The automatic payout schedule about to be saved.
    variables:
      frequency: {type: enum, values: [Daily, Weekly, Monthly], description: How often payouts are made.}
      threshold: {type: number, currency: USD, description: The balance that triggers a payout.}
      receipts: {type: boolean, description: Whether receipts are emailed.}
  Result:
    description: The outcome of the withdrawal or schedule change.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  Withdraw:
    description: Withdraw or cash out earnings.
    requires: [Withdrawal.amount]
    clears: [Result]
  SaveSchedule:
    description: Save the automatic payout schedule.
    requires: [Schedule.frequency]
    clears: [Result]
