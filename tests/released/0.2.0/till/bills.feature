Feature: Bills
  When a bill comes, it is paid.

  @smoke
  Scenario Outline: Pay one
    When I pay $<the amount> to Rowan Ellis

    Examples:
      | the amount |
      | 10         |
      | 20         |
