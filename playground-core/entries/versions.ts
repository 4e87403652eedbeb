// `#core/versions`: the measured versions. This is all that the probe runner may know of the core.
export { compareVersions, MEASURED_VERSIONS, NEWEST_VERSION } from '../versions/measured.ts';
