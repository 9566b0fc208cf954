import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { define } from './scripts/source-hash.js'

export default defineConfig({
  main: {
    define,
    build: {
      // The CLI is built with the app and shares its chunks, so the target is the oldest Node that it supports.
      target: 'node22',
      // zod is on every command's start-up path, and loads several times faster from one file.
      externalizeDeps: { exclude: ['zod'] },
      rolldownOptions: {
        input: {
          desktop: 'src/main/desktop/main.ts',
          'engine-process': 'src/main/desktop/engine-process.ts',
          'print-process': 'src/main/desktop/print-process.ts',
          cli: 'src/main/cli/main.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed window's preload must be CommonJS.
      rolldownOptions: {
        input: 'src/main/desktop/preload.ts',
        output: { format: 'cjs', entryFileNames: 'preload.cjs' },
      },
    },
  },
  renderer: {
    plugins: [react()],
    build: {
      target: 'chrome142',
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 800,
      license: { fileName: 'licences.md' },
    },
  },
})
