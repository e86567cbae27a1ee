app: trademarks
locale: en_US
predicates:
  Application:
    description: The trademark application about to be filed.
    variables:
      mark: {type: text, description: 'The name being protected, such as "Zentra".'}
      kind: {type: enum, values: [Wordmark, Logo, Slogan], description: The kind of mark.}
      country: {type: enum, values: [Canada, Japan, Germany, Brazil], description: Where it is filed.}
      classes: {type: number, description: How many classes of goods it covers.}
      conflicts: {type: number, description: How many conflicts the search found.}
      filing_fee: {type: number, currency: USD, description: The government's filing fee.}
      attorney_fee: {type: number, currency: USD, description: The attorney's fee.}
      expedited: {type: boolean, description: Whether examination is expedited.}
  Registration:
    description: The existing registration that is open.
    variables:
      mark: {type: text, description: The registered name.}
      expires: {type: date, description: The day it expires.}
      in_use: {type: boolean, description: Whether the mark is still in use.}
      renewal_fee: {type: number, currency: USD, description: The fee to renew it.}
  Docket:
    description: The trademark office's response.
    variables:
      received: {type: boolean, description: Whether the office received and accepted the request.}
actions:
  File:
    description: File the trademark application.
    requires: [Application.mark]
    clears: [Docket]
  Renew:
    description: Renew the registration.
    requires: [Registration.mark]
    clears: [Docket]
  Surrender:
    description: Surrender the registration.
    requires: [Registration.mark]
    clears: [Docket]
