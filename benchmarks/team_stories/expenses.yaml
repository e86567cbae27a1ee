app: expenses
locale: en_US
predicates:
  Claim:
    description: The expense claim about to be submitted.
    variables:
      merchant: {type: text, description: 'Who was paid, such as "Hertz".'}
      amount: {type: number, currency: USD, description: The sum claimed.}
      category: {type: enum, values: [Meals, Travel, Lodging, Supplies], description: The kind of expense.}
      date: {type: date, description: The day of the expense.}
      approver: {type: text, description: The manager who approves it.}
      billable: {type: boolean, description: Whether it is billed to a client.}
      attendees: {type: number, description: How many people attended.}
      budget_left: {type: number, currency: USD, description: What remains of the team's budget.}
  Draft:
    description: A saved draft in the drafts list.
    key: [merchant]
    variables:
      merchant: {type: text, description: The merchant of the draft.}
  Submission:
    description: The outcome of submitting.
    variables:
      received: {type: boolean, description: Whether finance received the claim.}
actions:
  SubmitClaim: {description: Submit the expense claim., requires: [Claim.merchant], clears: [Submission]}
  DiscardDraft: {description: Delete a saved draft., row: Draft}
