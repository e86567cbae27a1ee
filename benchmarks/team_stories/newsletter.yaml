app: newsletter
predicates:
  Campaign:
    description: The email campaign being composed.
    variables:
      subject: {type: text, description: The subject line.}
      audience: {type: enum, values: [All subscribers, Trial users, Customers], description: Who receives it.}
      recipients: {type: number, description: How many people will receive it.}
      send_date: {type: date, description: The day it goes out.}
      send_time: {type: time, description: The time it goes out.}
      track_opens: {type: boolean, description: Whether opens are tracked.}
      spam_score: {type: number, description: The spam score from 0 to 10.}
  Subscriber:
    description: A subscriber in the list.
    key: [email]
    variables:
      email: {type: text, description: Their email address.}
      bounces: {type: number, description: How many emails to them bounced.}
  SendStatus:
    description: What happened after sending.
    variables:
      queued: {type: boolean, description: Whether the campaign was queued successfully.}
actions:
  SendCampaign:
    description: Send the campaign.
    requires: [Campaign.subject, Campaign.audience]
    clears: [SendStatus]
  Unsubscribe:
    description: Remove a subscriber from the list.
    row: Subscriber
