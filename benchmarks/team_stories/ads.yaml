app: ads
locale: en_US
predicates:
  Campaign:
    description: The campaign about to be launched.
    variables:
      name: {type: text, description: The campaign's name.}
      goal: {type: enum, values: [Awareness, Traffic, Sales], description: What the campaign is for.}
      daily_budget: {type: number, currency: USD, description: The most spent each day.}
      duration_days: {type: number, description: How many days it runs.}
      start: {type: date, description: The day it starts.}
      country: {type: text, description: The country it targets.}
      auto_bid: {type: boolean, description: Whether bids are set automatically.}
  Account:
    description: The advertising account.
    variables:
      credit: {type: number, currency: USD, description: The prepaid credit left.}
      status: {type: enum, values: [Active, Suspended], description: The account's standing.}
  Running:
    description: A campaign in the list of running campaigns.
    key: [name]
    variables:
      name: {type: text, description: Its name.}
      spend: {type: number, currency: USD, description: What it has spent.}
  Review:
    description: The outcome of the launch.
    variables:
      approved: {type: boolean, description: Whether the campaign was approved.}
actions:
  Launch:
    description: Launch the campaign.
    requires: [Campaign.name]
    clears: [Review]
  EndCampaign:
    description: End a running campaign for good.
    row: Running
