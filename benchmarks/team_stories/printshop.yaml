app: printshop
locale: en_US
predicates:
  Job:
    description: The print job being set up.
    variables:
      document: {type: text, description: The file to print.}
      copies: {type: number, description: The number of copies.}
      paper: {type: enum, values: [A4, A3, Letter], description: The paper size.}
      color: {type: boolean, description: Whether it is printed in color.}
      double_sided: {type: boolean, description: Whether both sides are printed.}
      printer: {type: text, description: The printer's name.}
      cost: {type: number, currency: USD, description: The cost of the job.}
  Queued:
    description: A job waiting in the queue.
    key: [document]
    variables:
      document: {type: text, description: The file.}
      pages: {type: number, description: Its number of pages.}
  Quota:
    description: The user's print quota.
    variables:
      credits: {type: number, description: The credits remaining.}
  JobResult:
    description: The result of submitting.
    variables:
      accepted: {type: boolean, description: Whether the job was accepted.}
actions:
  Print:
    description: Submit the job for printing.
    requires: [Job.document]
    clears: [JobResult]
  CancelJob:
    description: Cancel a queued job.
    row: Queued
