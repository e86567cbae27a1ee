app: pension
locale: en_US
predicates:
  Account:
    description: The retirement account as it is now.
    variables:
      balance: {type: number, currency: USD, description: The account balance.}
      vested: {type: boolean, description: Whether the member is fully vested.}
  Contribution:
    description: The contribution change about to be saved.
    variables:
      percent: {type: number, description: The percent of salary contributed.}
      tax_type: {type: enum, values: [Pre-tax, Roth], description: How the contribution is taxed.}
      fund: {type: text, description: 'The fund that receives it, such as "Core Bond".'}
      starts: {type: date, description: The day the change takes effect.}
      auto_increase: {type: boolean, description: Whether the percent rises each year by itself.}
  Withdrawal:
    description: The withdrawal about to be requested.
    variables:
      amount: {type: number, currency: USD, description: The amount taken out.}
      reason: {type: enum, values: [Medical, Home purchase, Tuition], description: Why the money is needed.}
      payout: {type: enum, values: [Check, Direct deposit], description: How the money is paid.}
      penalty: {type: number, currency: USD, description: The early withdrawal penalty.}
  Result:
    description: The outcome of the change or withdrawal.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  SaveContribution:
    description: Save the contribution change.
    requires: [Contribution.percent]
    clears: [Result]
  Withdraw:
    description: Request the withdrawal.
    requires: [Withdrawal.amount]
    clears: [Result]
