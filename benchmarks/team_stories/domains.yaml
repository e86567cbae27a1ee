app: domains
locale: en_US
predicates:
  Registration:
    description: The domain being registered.
    variables:
      domain: {type: text, description: The domain name.}
      years: {type: number, description: For how many years.}
      price: {type: number, currency: USD, description: The price today.}
      renewal_price: {type: number, currency: USD, description: The price at renewal.}
      privacy: {type: boolean, description: Whether privacy protection is on.}
      auto_renew: {type: boolean, description: Whether it renews automatically.}
      available: {type: boolean, description: Whether the domain is available.}
  Domain:
    description: A domain that I own.
    key: [name]
    variables:
      name: {type: text, description: The domain name.}
      locked: {type: boolean, description: Whether it is locked.}
      expires: {type: date, description: When it expires.}
  Receipt:
    description: The result of registering.
    variables:
      success: {type: boolean, description: Whether the registration succeeded.}
actions:
  Register:
    description: Register the domain.
    requires: [Registration.domain]
    clears: [Receipt]
  DeleteDomain:
    description: Delete a domain from my account.
    row: Domain
