*** Settings ***
Resource       library.resource
Suite Setup    Connect
Test Tags      circulation

*** Test Cases ***
Borrow A Book
    ${loan}=    Borrow
    Should Be Equal    ${loan}[state]    open

Empty Shelf Refuses A Loan
    Send    /api/loans    409    isbn=${DRACULA}    card=C-1001

Renew Once
    ${loan}=    Borrow
    ${loan}=    Send    /api/loans/${loan}[id]/renew    200
    Should Be Equal As Integers    ${loan}[renewals]    1

Third Renewal Is Refused
    ${loan}=    Borrow
    Repeat Keyword    2    Send    /api/loans/${loan}[id]/renew    200
    Send    /api/loans/${loan}[id]/renew    409

Return A Book
    ${loan}=    Borrow
    Send    /api/loans/${loan}[id]/return    200

Second Return Is Refused
    ${loan}=    Borrow
    Send    /api/loans/${loan}[id]/return    200
    Send    /api/loans/${loan}[id]/return    409

New Member Can Borrow
    [Setup]    Send    /api/members    201    card=C-2001    email=new@example.org
    Borrow    C-2001

Fine For A Week
    Fine Should Be    7    175

Fine For Two Months
    Fine Should Be    60    1000

Pay A Small Fine
    Pay    ${25}

Pay The Largest Fine
    Pay    ${1000}

Reminder Is Sent
    ${queued}=    Send    /api/reminders    202    card=C-1001
    ${reminder}=    Fetch    /api/reminders/${queued}[id]
    Should Be Equal    ${reminder}[state]    sent

Overdue Report Loads
    ${report}=    Fetch    /api/reports/overdue    timeout=2
    Should Be Empty    ${report}[rows]

Lend An E-book
    Skip    e-books are not lent yet
