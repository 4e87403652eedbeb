- id: policy-allow-list-bypassed
  symptom: Commands that the managed policy does not allow run without a prompt.
  asked: [managed settings not enforced, developers override company permissions, enterprise allowlist is ignored, users add their own allow rules, how do I lock permissions, staff run commands IT never approved, corporate whitelist has holes, admin restrictions have no effect]
  cause: The allow rules and hooks of users and projects still approve calls.
  fix: Set both `allowManagedPermissionRulesOnly` and `allowManagedHooksOnly` in the policy.
  claims: [policy-allow-list-is-open, policy-hook-approves-calls]
  see: /reference/managed-policy/#rules-and-hooks
