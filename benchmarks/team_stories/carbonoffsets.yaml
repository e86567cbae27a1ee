app: carbonoffsets
locale: en_US
predicates:
  Account:
    description: The company's credit account as it is now.
    variables:
      credits: {type: number, description: How many credits the account holds.}
  Purchase:
    description: The credit purchase about to be placed.
    variables:
      project: {type: text, description: 'The offset project, such as "Delta Wetlands".'}
      standard: {type: enum, values: [Gold Standard, Verra, Plan Vivo], description: Who certifies the credits.}
      tonnes: {type: number, description: How many tonnes are bought.}
      price_per_tonne: {type: number, currency: USD, description: The price of one tonne.}
      vintage: {type: number, description: The year the credits were issued.}
      recurring: {type: boolean, description: Whether the purchase repeats every month.}
  Retirement:
    description: The retirement of credits about to be confirmed.
    variables:
      quantity: {type: number, description: How many credits are retired.}
      beneficiary: {type: text, description: On whose behalf they are retired.}
      public: {type: boolean, description: Whether the retirement is shown publicly.}
  Outcome:
    description: The outcome of the purchase or retirement.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  BuyCredits:
    description: Buy the offset credits.
    requires: [Purchase.project]
    clears: [Outcome]
  Retire:
    description: Retire credits for good.
    requires: [Retirement.quantity]
    clears: [Outcome]
