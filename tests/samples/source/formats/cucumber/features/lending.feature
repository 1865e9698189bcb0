@circulation
Feature: Lending
  Background:
    Given the library is open

  @smoke
  Scenario: Borrow a book
    When I post to "/api/loans":
      | isbn | 9780000000011 |
      | card | C-1001        |
    Then the status is 201

  Scenario: Renew a loan
    When I post to "/api/loans/1/renew":
      | card | C-1001 |
    Then the status is 200
    And "renewals" is "1"

  Scenario Outline: Fine for <days> days
    When I get "/api/fines/quote?days=<days>"
    Then "cents" is "<cents>"

    Examples:
      | days | cents |
      | 4    | 100   |
      | 60   | 1000  |

  @retry
  Scenario: Send a reminder
    When I ask for a reminder
    Then "state" is "sent"

  @new-member
  Scenario: A new member is listed
    When I get "/api/members/C-1001"
    Then the status is 200

  @ebooks
  Scenario: Lend an e-book
    When I get "/api/ebooks"
    Then the status is 200

  Scenario: Place a hold
    When I place a hold on "Dracula"
