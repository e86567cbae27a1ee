app: salescrm
locale: en_US
predicates:
  Deal:
    description: The deal about to be saved.
    variables:
      account: {type: text, description: 'The customer company, such as "Acme".'}
      value: {type: number, currency: USD, description: What the deal is worth.}
      stage: {type: enum, values: [Discovery, Proposal, Negotiation, Won, Lost], description: The pipeline stage.}
      close_date: {type: date, description: The expected closing day.}
      owner: {type: text, description: The sales rep who owns the deal.}
      discount: {type: number, description: The discount in percent.}
      renewal: {type: boolean, description: Whether it renews an existing contract.}
  Lead:
    description: A lead in the new leads list.
    key: [name]
    variables:
      name: {type: text, description: The lead's full name.}
      score: {type: number, description: The lead score from 0 to 100.}
      source: {type: enum, values: [Website, Referral, Event], description: Where the lead came from.}
  SaveResult:
    description: The outcome of saving the deal.
    variables:
      saved: {type: boolean, description: Whether the deal was saved.}
actions:
  SaveDeal:
    description: Save the deal to the pipeline.
    requires: [Deal.account]
    clears: [SaveResult]
  QualifyLead:
    description: Mark a lead as qualified.
    row: Lead
  DiscardLead:
    description: Discard a lead.
    row: Lead
