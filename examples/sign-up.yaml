# lectern run sign-up.yaml --input url=<a page like the README's sign-up form> --input email=ada@example.com
version: 1
inputs:
  plan: Team
steps:
  - key: form
    kind: tool
    tool: web.open
    with: { url: "{{ inputs.url }}" }
  - key: send
    kind: tool
    tool: web.fill
    with:
      session: "{{ steps.form.session }}"
      values: { Email: "{{ inputs.email }}", Plan: "{{ inputs.plan }}" }
      submit: Create account
