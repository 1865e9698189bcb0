*** Settings ***
Resource       library.resource
Suite Setup    Connect
Test Tags      catalogue

*** Test Cases ***
Search By Author
    Search Should Find    Austen    3

Search By Title
    Search Should Find    Dracula    1

Search With An Apostrophe
    Search Should Find    Gulliver's    1

Book Shows Its Copies
    ${book}=    Fetch    /api/books/${EMMA}
    Should Be Equal    ${book}[copies]    ${50}

Unknown Book Is Not Found
    GET On Session    library    /api/books/9780000000097    expected_status=404

Registry Names The Publisher
    ${record}=    Fetch    /api/isbn/${EMMA}
    Should Be Equal    ${record}[publisher]    Harbour Press

Registry Echoes The Number
    ${record}=    Fetch    /api/isbn/${DRACULA}
    Dictionary Should Contain Item    ${record}    isbn    ${DRACULA}

Acquire A Book
    Send    /api/books    201    isbn=${NEW}    title=Middlemarch    author=Eliot

Acquired Book Is Listed
    ${book}=    Fetch    /api/books/${NEW}
    Should Be Equal    ${book}[title]    Middlemarch

Withdraw The Acquired Book
    DELETE On Session    library    /api/books/${NEW}

Upload A Cover
    PUT On Session    library    /api/books/${EMMA}/cover    json=${{{'image': 'iVBORw0K'}}}
