*** Settings ***
Library           RequestsLibrary
Suite Teardown    DELETE    %{BASE_URL}/api/books/9780000000073

*** Test Cases ***
Finds Les Misérables
    GET    %{BASE_URL}/api/books/9780000000059
