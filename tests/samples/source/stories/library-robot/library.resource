*** Settings ***
Library    Collections
Library    RequestsLibrary

*** Variables ***
${EMMA}       9780000000011
${DRACULA}    9780000000066
${NEW}        9780000000080

*** Keywords ***
Connect
    Create Session    library    %{BASE_URL}    max_retries=0

Send
    [Arguments]    ${path}    ${status}    &{body}
    ${response}=    POST On Session    library    ${path}    json=${body}    expected_status=${status}
    RETURN    ${response.json()}

Fetch
    [Arguments]    ${path}    &{options}
    ${response}=    GET On Session    library    url=${path}    &{options}
    RETURN    ${response.json()}

Search Should Find
    [Arguments]    ${text}    ${count}
    ${found}=    Fetch    /api/books    params=q=${text}
    Length Should Be    ${found}[items]    ${count}

Borrow
    [Arguments]    ${card}=C-1001
    ${loan}=    Send    /api/loans    201    isbn=${EMMA}    card=${card}
    RETURN    ${loan}

Pay
    [Arguments]    ${cents}
    ${payment}=    Send    /api/payments    201    card=C-1001    cents=${cents}
    Should Be Equal    ${payment}[state]    settled

Fine Should Be
    [Arguments]    ${days}    ${expected}
    ${quote}=    Fetch    /api/fines/quote    params=days=${days}
    Should Be Equal As Integers    ${quote}[cents]    ${expected}
