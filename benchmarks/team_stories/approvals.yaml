app: approvals
locale: en_US
predicates:
  Request:
    description: A purchase request in the inbox.
    key: [id]
    variables:
      id: {type: text, description: "The request's ID, such as PR-100."}
      requester: {type: text, description: Who asked for it.}
      amount: {type: number, currency: USD, description: Its amount.}
      department: {type: enum, values: [Sales, Engineering, Legal], description: The department.}
      has_quote: {type: boolean, description: Whether a quote is attached.}
  Budget:
    description: The quarter's budget.
    variables:
      remaining: {type: number, currency: USD, description: What is left of the budget.}
  Notice:
    description: The result of a decision.
    variables:
      success: {type: boolean, description: Whether the decision was saved.}
actions:
  Approve:
    description: Approve a purchase request.
    row: Request
    clears: [Notice]
  Reject:
    description: Reject a purchase request.
    row: Request
    clears: [Notice]
