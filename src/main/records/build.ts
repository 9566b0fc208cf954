import { version as reactVersion } from 'react'
import { version } from '../../../package.json'
import { METHOD_VERSION } from '../../shared/outcome'

/** Set by the bundler, from scripts/source-hash.js. */
declare const SOURCE_HASH: string

/** What made a record. React is named because it writes the report's markup and is installed apart from the bundle. */
export const THIS_BUILD = { method: METHOD_VERSION, release: version, build: `${SOURCE_HASH}+react.${reactVersion}` }

export const isThisBuild = ({ build, method }: typeof THIS_BUILD): boolean =>
  build === THIS_BUILD.build && method === THIS_BUILD.method
