# Builds and tests the plugin, and keeps its zip. Set these under Settings > Secrets and variables > Actions > Variables:
#   KICKTURN_REPOSITORY  where Kickturn's source is on GitHub, as owner/name
#   KICKTURN_REF         a tag or commit of the version that pom.xml names; the default branch if you leave it out
name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - name: Require the place of Kickturn's source
        if: vars.KICKTURN_REPOSITORY == ''
        run: |
          echo "::error::Set the variable KICKTURN_REPOSITORY to the owner/name of a repository with Kickturn's source."
          exit 1
      - uses: actions/checkout@v4
        with:
          path: plugin
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.KICKTURN_REPOSITORY }}
          ref: ${{ vars.KICKTURN_REF }}
          path: kickturn
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install Kickturn
        working-directory: kickturn
        run: mvn -B -ntp install -DskipTests
      - name: Test the plugin on the JVM and on Luau
        working-directory: plugin
        run: mvn -B -ntp verify -Dkickturn.compare
      - uses: actions/upload-artifact@v4
        with:
          name: plugin
          path: plugin/target/*.zip
          if-no-files-found: error
