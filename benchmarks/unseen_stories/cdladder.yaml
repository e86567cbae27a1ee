app: cdladder
locale: en_US
predicates:
  NewCD:
    description: The certificate of deposit about to be opened.
    variables:
      deposit: {type: number, currency: USD, description: The opening deposit.}
      term_months: {type: number, description: The term in months.}
      apy: {type: number, description: 'The annual yield, in percent.'}
      source: {type: enum, values: [Checking, Savings, External], description: The account that funds it.}
      auto_renew: {type: boolean, description: Whether it renews at maturity.}
      nickname: {type: text, description: 'Its nickname, such as "Rainy Day".'}
  Holding:
    description: A certificate of deposit in the list of those held.
    key: [nickname]
    variables:
      nickname: {type: text, description: The nickname of the held certificate.}
      matures: {type: date, description: The day it matures.}
      penalty: {type: number, currency: USD, description: The penalty for redeeming it now.}
  Confirmation:
    description: The outcome of opening or redeeming.
    variables:
      completed: {type: boolean, description: Whether it was completed.}
actions:
  OpenCD:
    description: Open the certificate of deposit.
    requires: [NewCD.deposit]
    clears: [Confirmation]
  Redeem:
    description: Cash in a held certificate.
    row: Holding
    clears: [Confirmation]
