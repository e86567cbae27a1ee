app: weldshop
locale: en_US
predicates:
  Ticket:
    description: The welding work order about to be issued.
    variables:
      part: {type: text, description: 'The part to be welded, such as "Bracket".'}
      process: {type: enum, values: [MIG, TIG, Stick], description: The welding process.}
      metal: {type: enum, values: [Mild steel, Stainless, Aluminum], description: The base metal.}
      thickness_mm: {type: number, description: The thickness in millimeters.}
      welder: {type: text, description: The welder it is assigned to.}
      due: {type: date, description: The day it is due.}
      xray: {type: boolean, description: Whether an X-ray test is required.}
  Cylinder:
    description: A gas cylinder in the shop's inventory.
    key: [tag]
    variables:
      tag: {type: text, description: 'The cylinder''s tag, such as "C-10".'}
      pressure: {type: number, description: The remaining pressure in psi.}
  Result:
    description: The outcome of the work order or refill order.
    variables:
      saved: {type: boolean, description: Whether it was saved.}
actions:
  IssueTicket:
    description: Issue the work order.
    requires: [Ticket.part]
    clears: [Result]
  OrderRefill:
    description: Order a refill for a cylinder.
    row: Cylinder
    clears: [Result]
  RetireCylinder:
    description: Remove a cylinder from the inventory.
    row: Cylinder
