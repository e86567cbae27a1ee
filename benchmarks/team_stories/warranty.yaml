app: warranty
locale: en_US
predicates:
  Coverage:
    description: The warranty as it is now.
    variables:
      active: {type: boolean, description: Whether the warranty is active.}
      expires: {type: date, description: The day the warranty expires.}
  Claim:
    description: The warranty claim about to be filed.
    variables:
      product: {type: text, description: 'The appliance, such as "Toaster".'}
      serial: {type: text, description: The serial number.}
      problem: {type: enum, values: [No power, Leaking, Noisy, Damaged], description: What is wrong.}
      remedy: {type: enum, values: [Repair, Replacement, Refund], description: What the customer asks for.}
      receipt: {type: boolean, description: Whether the receipt is attached.}
      deductible: {type: number, currency: USD, description: What the customer pays toward the claim.}
  Extension:
    description: The warranty extension about to be bought.
    variables:
      years: {type: number, description: How many years are added.}
      tier: {type: enum, values: [Parts only, Full cover], description: What the extension covers.}
      cost: {type: number, currency: USD, description: The cost of the extension.}
  Decision:
    description: The outcome of the claim or purchase.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  FileClaim:
    description: File the warranty claim.
    requires: [Claim.product]
    clears: [Decision]
  ExtendWarranty:
    description: Buy the warranty extension.
    requires: [Extension.years]
    clears: [Decision]
