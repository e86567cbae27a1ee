app: dating
locale: en_US
predicates:
  Profile:
    description: The profile being looked at.
    variables:
      name: {type: text, description: The person's first name.}
      age: {type: number, description: Their age in years.}
      distance: {type: number, description: 'How far away they live, in miles.'}
      verified: {type: boolean, description: Whether their photos are verified.}
      looking_for: {type: enum, values: [Relationship, Something casual, Friendship], description: What they are looking for.}
  Boost:
    description: The pack of boosts about to be bought.
    variables:
      quantity: {type: number, description: How many boosts are in the pack.}
      price: {type: number, currency: USD, description: The price of the pack.}
      auto_renew: {type: boolean, description: Whether the pack is bought again each month.}
  Match:
    description: A match in the matches list.
    key: [name]
    variables:
      name: {type: text, description: The name of the match.}
      last_message: {type: date, description: The day of the last message.}
  Purchase:
    description: The outcome of buying boosts.
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  Like:
    description: Send a like to the profile.
  BuyBoosts:
    description: Buy the pack of boosts.
    clears: [Purchase]
  Unmatch:
    description: Remove a match.
    row: Match
