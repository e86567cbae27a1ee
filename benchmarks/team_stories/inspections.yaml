app: inspections
locale: en_US
predicates:
  Report:
    description: The food safety inspection report about to be filed.
    variables:
      premises: {type: text, description: 'The business inspected, such as "Corner Deli".'}
      kind: {type: enum, values: [Routine, Complaint, Pre-opening], description: The kind of inspection.}
      score: {type: number, description: The score out of 100.}
      violations: {type: number, description: The number of violations found.}
      photos: {type: boolean, description: Whether photos are attached.}
      signed: {type: boolean, description: Whether the manager has signed it.}
  Citation:
    description: The citation about to be issued.
    variables:
      business: {type: text, description: The business that is cited.}
      offense: {type: enum, values: [Pests, Temperature, Labeling, Handwashing], description: What the citation is for.}
      fine: {type: number, currency: USD, description: The fine.}
      due: {type: date, description: The day the fine is due.}
      repeat: {type: boolean, description: Whether it is a repeat offense.}
  Filing:
    description: The outcome of the report or citation.
    variables:
      recorded: {type: boolean, description: Whether it was recorded.}
actions:
  FileReport:
    description: File the inspection report.
    requires: [Report.premises]
    clears: [Filing]
  IssueCitation:
    description: Issue the citation.
    requires: [Citation.business]
    clears: [Filing]
