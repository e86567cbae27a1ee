app: lostfound
locale: en_US
predicates:
  Claim:
    description: The owner's claim on a found item, about to be settled.
    variables:
      claimant: {type: text, description: The person who claims the item.}
      category: {type: enum, values: [Phone, Wallet, Keys, Luggage, Jewelry], description: The kind of item.}
      lost_on: {type: date, description: The day it was lost.}
      proof: {type: boolean, description: Whether proof of ownership was shown.}
      item_value: {type: number, currency: USD, description: What the item is worth.}
  Handover:
    description: How the item is about to be given back.
    variables:
      method: {type: enum, values: [In person, Mail, Courier], description: How it gets to the owner.}
      date: {type: date, description: The day of the handover.}
      holding_fee: {type: number, currency: USD, description: The fee for having kept it.}
      postage: {type: number, currency: USD, description: The cost of sending it.}
      signature: {type: boolean, description: Whether a signature is required.}
  Unclaimed:
    description: An item in the list of unclaimed property.
    key: [label]
    variables:
      label: {type: text, description: The label on the item.}
      days_held: {type: number, description: How many days it has been held.}
  Resolution:
    description: The outcome of releasing the item or denying the claim.
    variables:
      closed: {type: boolean, description: Whether the claim was closed successfully.}
actions:
  Release:
    description: Give the item back to the claimant.
    clears: [Resolution]
  DenyClaim:
    description: Deny the claim.
    clears: [Resolution]
  Dispose:
    description: Dispose of an unclaimed item.
    row: Unclaimed
