package audit

const AuditChunk = auditChunk
