*** Settings ***
Library     RequestsLibrary
Metadata    Environment    staging

*** Test Cases ***
Lends A Book
    [Documentation]    A book on the shelf can be borrowed.
    [Tags]    smoke
    Borrow Emma

Renews A Loan
    ${loan}=    Borrow Emma
    POST    %{BASE_URL}/api/loans/${loan}[id]/renew

Names The Branch
    ${loan}=    Borrow Emma
    IF    $loan['state'] == 'open'
        Should Be Equal    ${loan}[branch]    central
    END

Quotes Fines
    [Template]    Fine Should Be
    4     100
    60    1000

Sends A Reminder
    Wait Until Keyword Succeeds    2x    0s    Reminder Should Be Sent

New Member Is Listed
    [Setup]    POST    %{BASE_URL}/api/members    json=${{{'card': 'C-1001', 'email': 'new@example.org'}}}
    GET    %{BASE_URL}/api/members/C-1001

Lends An E-book
    Skip    e-books are not lent yet

*** Keywords ***
Borrow Emma
    ${response}=    POST    %{BASE_URL}/api/loans    json=${{{'isbn': '9780000000011', 'card': 'C-1001'}}}
    RETURN    ${response.json()}

Fine Should Be
    [Arguments]    ${days}    ${cents}
    ${response}=    GET    %{BASE_URL}/api/fines/quote    params=days=${days}
    Should Be Equal As Integers    ${response.json()}[cents]    ${cents}

Reminder Should Be Sent
    ${queued}=    POST    %{BASE_URL}/api/reminders    json=${{{'card': 'C-1001'}}}
    ${response}=    GET    %{BASE_URL}/api/reminders/${queued.json()}[id]
    Should Be Equal    ${response.json()}[state]    sent
