*** Settings ***
Library        RequestsLibrary
Suite Setup    GET    %{BASE_URL}/api/branches

*** Test Cases ***
Shows The Central Branch
    GET    %{BASE_URL}/api/branches/central
