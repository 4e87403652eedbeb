name: Take on new Claude Code releases

on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: new-releases

jobs:
  # The new binaries run here, with no token that can write.
  record:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Install bubblewrap
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap socat curl
          # Ubuntu restricts the user namespaces that bubblewrap needs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Record, bisect and regenerate the boundaries
        run: |
          mkdir "$RUNNER_TEMP/result"
          # Exit code 1 means that claims need new words, which the pull request lists.
          npm run -s probe -- --version latest > "$RUNNER_TEMP/result/report.md" || [ $? = 1 ]
          cat "$RUNNER_TEMP/result/report.md" >> "$GITHUB_STEP_SUMMARY"
          git add content/evidence playground-core/versions
          git diff --cached > "$RUNNER_TEMP/result/evidence.patch"
      - uses: actions/upload-artifact@v7
        with:
          name: result
          path: ${{ runner.temp }}/result

  offer:
    needs: record
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: result
          path: ${{ runner.temp }}/result
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          [ -s "$RUNNER_TEMP/result/evidence.patch" ] || exit 0
          git apply --index "$RUNNER_TEMP/result/evidence.patch"
          version=$(jq -r 'last.version' content/evidence/releases.json)
          branch="releases/$version"
          # A branch that exists may hold someone's new words, so it is left as it is.
          if git ls-remote --exit-code --heads origin "$branch"; then exit 0; fi
          git switch --create "$branch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "Take on Claude Code $version"
          git push origin "$branch"
          gh pr create --head "$branch" --title "Take on Claude Code $version" --body-file "$RUNNER_TEMP/result/report.md"
