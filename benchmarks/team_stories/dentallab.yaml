app: dentallab
locale: en_US
predicates:
  Case:
    description: The new case about to be sent to the dental lab.
    variables:
      patient: {type: text, description: The patient's name.}
      restoration: {type: enum, values: [Crown, Bridge, Veneer, Inlay], description: What the lab is to make.}
      material: {type: enum, values: [Zirconia, Porcelain, Gold], description: What it is made of.}
      tooth: {type: number, description: The tooth number.}
      shade: {type: text, description: 'The shade code, such as "C2".'}
      scan_attached: {type: boolean, description: Whether a scan is attached.}
      due: {type: date, description: The day it is due back.}
      lab_fee: {type: number, currency: USD, description: The lab's fee.}
      rush_fee: {type: number, currency: USD, description: The surcharge for rush work.}
  Remake:
    description: The remake about to be requested.
    variables:
      case_id: {type: text, description: 'The ID of the original case, such as "DL-100".'}
      problem: {type: enum, values: [Poor fit, Wrong shade, Fractured], description: What is wrong with it.}
      under_warranty: {type: boolean, description: Whether the warranty covers it.}
      charge: {type: number, currency: USD, description: The charge for the remake.}
  Design:
    description: A digital design in the list of those awaiting approval.
    key: [file]
    variables:
      file: {type: text, description: The name of the design file.}
      thickness: {type: number, description: The minimum wall thickness in millimeters.}
  LabReply:
    description: The lab's reply to the case or the remake request.
    variables:
      accepted: {type: boolean, description: Whether the lab accepted it.}
actions:
  SendCase:
    description: Send the case to the lab.
    requires: [Case.restoration]
    clears: [LabReply]
  RequestRemake:
    description: Ask the lab for a remake.
    clears: [LabReply]
  ApproveDesign:
    description: Approve a design for milling.
    row: Design
