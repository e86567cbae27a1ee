app: crowdfund
locale: en_US
predicates:
  Campaign:
    description: The campaign that is open on screen.
    variables:
      funded: {type: number, description: The percentage of the goal raised so far.}
      backers: {type: number, description: How many people have backed it.}
      ends: {type: date, description: The last day of the campaign.}
  Pledge:
    description: The pledge about to be made.
    variables:
      project: {type: text, description: 'The project backed, such as "Solar Kettle".'}
      amount: {type: number, currency: USD, description: The amount pledged.}
      tier: {type: enum, values: [No reward, Early bird, Standard, Collector], description: The reward tier.}
      shipping: {type: number, currency: USD, description: The shipping charge.}
      anonymous: {type: boolean, description: Whether the backer's name is hidden.}
  Backed:
    description: A project in the list of the user's pledges.
    key: [project]
    variables:
      project: {type: text, description: The project that was backed.}
  PledgeResult:
    description: The outcome of the pledge.
    variables:
      status: {type: enum, values: [Accepted, Declined], description: Whether the pledge was accepted.}
actions:
  Back:
    description: Make the pledge.
    requires: [Pledge.project]
    clears: [PledgeResult]
  Withdraw:
    description: Withdraw an earlier pledge.
    row: Backed
