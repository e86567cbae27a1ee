app: roundups
locale: en_US
predicates:
  Wallet:
    description: The round-up savings as they are now.
    variables:
      balance: {type: number, currency: USD, description: The amount saved so far.}
      status: {type: enum, values: [Active, Paused], description: Whether round-ups are running.}
  Settings:
    description: The round-up settings about to be saved.
    variables:
      card: {type: text, description: 'The linked card, such as "Blue Debit".'}
      multiplier: {type: number, description: How many times each round-up is multiplied.}
      weekly_cap: {type: number, currency: USD, description: The most that is set aside per week.}
      goal: {type: text, description: The goal that the money goes to.}
      notify: {type: boolean, description: Whether each round-up sends a notification.}
  Withdrawal:
    description: The withdrawal about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount to withdraw.}
      account: {type: enum, values: [Checking, Savings, Brokerage], description: Where the money goes.}
      speed: {type: enum, values: [Standard, Instant], description: How fast it arrives.}
      fee: {type: number, currency: USD, description: The withdrawal fee.}
  Outcome:
    description: The outcome of saving the settings or withdrawing.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  SaveSettings:
    description: Save the round-up settings.
    clears: [Outcome]
  Withdraw:
    description: Withdraw money from the round-up savings.
    requires: [Withdrawal.amount]
    clears: [Outcome]
