app: procurement
locale: en_US
predicates:
  PurchaseOrder:
    description: The purchase order about to be issued.
    variables:
      supplier: {type: text, description: 'The supplier, such as "Norfield".'}
      product: {type: text, description: What is ordered.}
      quantity: {type: number, description: The number of units.}
      unit_price: {type: number, currency: USD, description: The price of one unit.}
      freight: {type: number, currency: USD, description: The shipping charge.}
      total: {type: number, currency: USD, description: The total of the order.}
      terms: {type: enum, values: [Prepaid, Net 30, Net 60], description: The payment terms.}
      delivery: {type: date, description: The promised delivery date.}
      rush: {type: boolean, description: Whether it is a rush order.}
  OpenOrder:
    description: An issued order in the open orders list.
    key: [number]
    variables:
      number: {type: text, description: 'The order number, such as "PO-1001".'}
      shipped: {type: boolean, description: Whether the supplier has shipped it.}
  IssueResult:
    description: The outcome of issuing the order.
    variables:
      sent: {type: boolean, description: Whether the order was sent to the supplier.}
actions:
  IssueOrder:
    description: Issue the purchase order to the supplier.
    requires: [PurchaseOrder.supplier]
    clears: [IssueResult]
  VoidOrder:
    description: Void an open order.
    row: OpenOrder
