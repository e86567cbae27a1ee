app: savings
locale: en_US
predicates:
  Deposit:
    description: The term deposit about to be opened.
    variables:
      amount: {type: number, currency: USD, description: The amount locked in.}
      term_months: {type: number, description: The term in months.}
      interest_rate: {type: number, description: The yearly interest rate in percent.}
      payout: {type: enum, values: [Monthly, At maturity], description: When interest is paid.}
      rollover: {type: boolean, description: Whether it renews at maturity.}
      nickname: {type: text, description: The name given to the deposit.}
  Withdrawal:
    description: The withdrawal about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount withdrawn.}
      penalty: {type: number, currency: USD, description: The early withdrawal penalty.}
      destination: {type: enum, values: [Checking, Brokerage], description: The account that gets the money.}
  Account:
    description: The savings account.
    variables:
      balance: {type: number, currency: USD, description: The available balance.}
  Outcome:
    description: The outcome of the operation.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  OpenDeposit:
    description: Open the term deposit.
    requires: [Deposit.amount]
    clears: [Outcome]
  Withdraw:
    description: Withdraw money from savings.
    requires: [Withdrawal.amount]
    clears: [Outcome]
