app: loyalty
locale: en_US
predicates:
  Member:
    description: The loyalty account as it is now.
    variables:
      points: {type: number, description: The points balance.}
      tier: {type: enum, values: [Bronze, Silver, Gold], description: The membership tier.}
  Redemption:
    description: The reward about to be redeemed.
    variables:
      reward: {type: text, description: 'The name of the reward, such as "Tote Bag".'}
      quantity: {type: number, description: How many are redeemed.}
      cost: {type: number, description: The cost in points.}
      delivery: {type: enum, values: [Email, Mail, In store], description: How the reward is received.}
  Gift:
    description: The transfer of points about to be made.
    variables:
      recipient: {type: text, description: The member who gets the points.}
      points: {type: number, description: How many points are transferred.}
      fee: {type: number, currency: USD, description: The transfer fee.}
      anonymous: {type: boolean, description: Whether the sender's name is hidden.}
  Outcome:
    description: The outcome of the redemption or transfer.
    variables:
      failed: {type: boolean, description: Whether an error stopped it.}
actions:
  Redeem:
    description: Redeem points for the reward.
    requires: [Redemption.reward]
    clears: [Outcome]
  TransferPoints:
    description: Give points to another member.
    requires: [Gift.recipient]
    clears: [Outcome]
